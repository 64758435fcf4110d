// The sound and feel of dice landing.

/** Each knock's delay in seconds, and its loudness. */
const KNOCKS = [
  [0, 0.9],
  [0.07, 0.6],
  [0.16, 0.7],
  [0.22, 0.35],
  [0.3, 0.2],
] as const;
const KNOCK_SECONDS = 0.03;
const BUZZ_MS = [18, 50, 12, 60, 8];

export class Feedback {
  readonly canVibrate = "vibrate" in navigator;
  private audio?: AudioContext;

  /** Browsers let sound start only during a tap, which is over by the time that a roll lands. */
  allowSound(): void {
    this.audio ??= new AudioContext();
    this.audio.resume().catch(() => {});
  }

  clatter(): void {
    const { audio } = this;
    if (!audio) return;
    const length = Math.round(audio.sampleRate * KNOCK_SECONDS);
    const buffer = audio.createBuffer(1, length, audio.sampleRate);
    const fadingNoise = (_: unknown, at: number) =>
      (2 * Math.random() - 1) * (1 - at / length) ** 4;
    buffer.copyToChannel(Float32Array.from({ length }, fadingNoise), 0);
    for (const [delay, gain] of KNOCKS) {
      const knock = new AudioBufferSourceNode(audio, { buffer });
      const frequency = 1500 + 1500 * Math.random();
      knock
        .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2 }))
        .connect(new GainNode(audio, { gain: 3 * gain }))
        .connect(audio.destination);
      knock.start(audio.currentTime + delay);
    }
  }

  vibrate(): void {
    if (this.canVibrate) navigator.vibrate(BUZZ_MS);
  }
}
