// Several rolls at once, which go to a chat as lines of text with their link.

import { urlOf } from "../navigation/router";
import type { RollText } from "../python/api";
import { Button, Problem } from "../ui/controls";
import { type Copier, CopyBox } from "./copy";
import { ShareOptions } from "./share-link";

type Props = { link?: string | null; words?: RollText; error?: Error };

export function ShareText({ link, words, error }: Props) {
  if (!words) return error ? <Problem text={error.message} /> : <p class="hint">Writing it out…</p>;
  if (!link)
    return (
      <CopyBox
        label="This is too long for a link, so it goes as text"
        action="Copy the text"
        text={words.text}
        rows={8}
      />
    );
  const url = urlOf(link);
  const forms = {
    Text: `${words.text}\n${url}`,
    Markdown: `${words.markdown}  \n<${url}>`,
    BBCode: `${words.bbcode}\n[url=${url}]See the dice[/url]`,
  };
  const others = ({ copy }: Copier) => (
    <div class="row even wrap">
      {Object.entries(forms).map(([name, text]) => (
        <Button key={name} label={`Copy as ${name}`} onClick={() => copy(name, text)}>
          {name}
        </Button>
      ))}
    </div>
  );
  return (
    <>
      <p class="preview lines" dir="auto">
        {words.text}
      </p>
      <ShareOptions link={link} line={words.text} others={others} />
    </>
  );
}
