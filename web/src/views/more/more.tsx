import { Icon } from "../../ui/icon";

const PAGES = [
  ["scenes", "Scenes", "A whole combat, a round to a tap"],
  ["group", "Group roll", "A party against one opponent"],
  ["fight", "A whole fight", "Who wins a duel, and how soon"],
  ["sealed", "Challenges", "What is waiting on whom"],
  ["history", "History", "Every roll, and how lucky they were"],
  ["characters", "Characters", "Names, skills and health"],
  ["open", "Open a link", "Pasted from a chat"],
  ["rules", "Rules", "How to read a roll"],
  ["settings", "Settings", "Odds, colours, sound and backups"],
] as const;

export function MoreView() {
  return (
    <div class="page narrow stack">
      <div class="row masthead">
        <img src="icon.svg" alt="" width="52" height="52" />
        <div>
          <h2>High Roll &amp; Tales</h2>
          <p class="hint">Opposed rolls, and their exact odds</p>
        </div>
      </div>
      <ul class="menu">
        {PAGES.map(([view, name, holds]) => (
          <li key={view}>
            <a href={`#${view}`}>
              <Icon name={view} />
              <span class="grow">
                <b>{name}</b> <small>{holds}</small>
              </span>
              <Icon name="right" />
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
