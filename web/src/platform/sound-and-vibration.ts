// The sound and feel of dice landing, and of their verdict.

import { unlessBlocked } from "./unless-blocked";

/** Each knock's delay in seconds, and its loudness. */
const KNOCKS = [
  [0, 0.9],
  [0.07, 0.6],
  [0.16, 0.7],
  [0.22, 0.35],
  [0.3, 0.2],
] as const;
const KNOCK_SECONDS = 0.03;
/** In hertz. The notes rise for the actor's win, fall for a loss, and stay level for a tie. */
const CHIMES = { actor: [523, 784], opponent: [392, 262], tie: [440, 440] };
const [BETWEEN_NOTES, NOTE_SECONDS] = [0.09, 0.35];
const LATEST_SOUND_MS = 500;
const BUZZ_MS = [18, 50, 12, 60, 8];

type Winner = keyof typeof CHIMES;

export class Feedback {
  readonly canVibrate = "vibrate" in navigator;
  private audio?: AudioContext;

  /** Browsers let sound start only during a tap, which is over by the time that a roll lands. */
  allowSound(): void {
    this.audio ??= unlessBlocked(() => new AudioContext());
    this.audio?.resume().catch(() => {});
  }

  clatter(): void {
    this.play(knock);
  }

  chime(winner: Winner): void {
    this.play((audio) => ring(audio, winner));
  }

  vibrate(): void {
    if (this.canVibrate) navigator.vibrate(BUZZ_MS);
  }

  /** A call, say, stops all sound until the next tap. What was missed must not all be heard then. */
  private play(sound: (audio: AudioContext) => void): void {
    const { audio } = this;
    const latest = Date.now() + LATEST_SOUND_MS;
    audio?.resume().then(
      () => Date.now() <= latest && sound(audio),
      () => {},
    );
  }
}

function knock(audio: AudioContext): void {
  const length = Math.round(audio.sampleRate * KNOCK_SECONDS);
  const buffer = audio.createBuffer(1, length, audio.sampleRate);
  const fadingNoise = (_: unknown, at: number) => (2 * Math.random() - 1) * (1 - at / length) ** 4;
  buffer.copyToChannel(Float32Array.from({ length }, fadingNoise), 0);
  for (const [delay, gain] of KNOCKS) {
    const noise = new AudioBufferSourceNode(audio, { buffer });
    const frequency = 1500 + 1500 * Math.random();
    noise
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2 }))
      .connect(new GainNode(audio, { gain: 3 * gain }))
      .connect(audio.destination);
    noise.start(audio.currentTime + delay);
  }
}

function ring(audio: AudioContext, winner: Winner): void {
  for (const [at, frequency] of CHIMES[winner].entries()) {
    const start = audio.currentTime + at * BETWEEN_NOTES;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: 0.14 });
    loudness.gain.setTargetAtTime(0, start, NOTE_SECONDS / 5);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}
