import type { ChallengeStatus } from "../../../python/api";

/** The GM's way to the answers that a challenge has not taken, so that no player is forgotten. */
export function OtherAnswers({ stands }: { stands?: ChallengeStatus | null }) {
  return (
    <>
      {stands?.others.map(({ link, line }) => (
        <a key={link} class="button other-answer" href={`#${link}`}>
          <span>
            Also answered: <bdi>{line}</bdi>
          </span>
        </a>
      ))}
    </>
  );
}
