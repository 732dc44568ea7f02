"""One spelling for characters that keyboards and word processors write in several ways."""

import unicodedata

_SAME = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛′", "'"),
        **dict.fromkeys("“”„‟«»「」『』", '"'),
        **dict.fromkeys("−‐‑‒–", "-"),
        **dict.fromkeys("⁄∕", "/"),
        **dict.fromkeys("≤≦⩽", "<="),
        **dict.fromkeys("≥≧⩾", ">="),
        **dict.fromkeys("【〔", "["),
        **dict.fromkeys("】〕", "]"),
        **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad\ufe0f", ""),
        "、": ",",
        "〜": "~",
    }
)


def plain(text: str) -> str:
    """Half-width characters, straight quotes and hyphens, and nothing invisible."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text.replace("´", "'")).translate(_SAME)


def one_line(text: str) -> str:
    """Plain, and with single spaces."""
    return " ".join(plain(text).split())


def unwrapped(text: str) -> str:
    return text.lstrip("([{'\" ").rstrip(")]}'\".。 ")
