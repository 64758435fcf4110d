"""A player's own words, made safe to set among markup."""

import re


def on_one_line(words: str) -> str:
    # The unseen space keeps "@everyone" from calling everyone.
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", words).split()).replace("@", "@\u200b")


def escape_markdown(words: str) -> str:
    special = r"[\\`*_~|\[\]<>#&$^]|:(?=\S)|^[-+=]|(?<=\d)[.)](?= )"
    return re.sub(special, r"\\\g<0>", on_one_line(words))


def escape_bbcode(words: str) -> str:
    # Forums share no escape, but none reads a tag through an unseen space.
    return on_one_line(words).replace("[", "[\u200b")
