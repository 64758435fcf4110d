import { Icon } from "../../ui/icon";

const PAGES = [
  ["history", "History", "Every roll you have made, and how lucky they were"],
  ["characters", "Characters", "Names and skills, ready to take a side"],
  ["open", "Open a link", "A roll or a challenge, pasted from a chat"],
  ["rules", "Rules", "How to read a roll, and whose rule is whose"],
  ["settings", "Settings", "Odds, colours, sound, installing and backups"],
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
