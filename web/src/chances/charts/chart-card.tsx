import { saveFiles } from "../../platform/save-file";
import { Card, type CardProps } from "../../ui/card";
import { IconButton } from "../../ui/controls";

type Props = Omit<CardProps, "action"> & {
  /** What the button's label calls the chart. */
  of: string;
  /** It is not given while there is nothing to picture. */
  draw?: false | (() => Promise<File>);
};

/** A card with a button that saves its chart as a picture. */
export function ChartCard({ of, draw, ...card }: Props) {
  return <Card {...card} action={<PictureButton of={of} draw={!card.answer?.pending && draw} />} />;
}

export function PictureButton({ of, draw }: Pick<Props, "of" | "draw">) {
  const save = async () => draw && saveFiles([await draw()]);
  const label = `Save ${of} as a picture`;
  return <IconButton icon="picture" label={label} disabled={!draw} onClick={save} />;
}
