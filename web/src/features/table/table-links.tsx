import { Icon } from "../../ui/icon";

/** The Table's other two views. */
export function TableLinks() {
  return (
    <div class="table-links">
      <a class="button tool" href="#characters">
        <Icon name="characters" />
        Characters
      </a>
      <a class="button tool" href="#group">
        <Icon name="group" />
        Group roll
      </a>
    </div>
  );
}
