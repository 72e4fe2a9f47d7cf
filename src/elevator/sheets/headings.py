"""The words that people put above a score sheet's columns, in English and French."""

import re
import unicodedata
from typing import Literal

Kind = Literal[
    "bid", "took", "points", "cards", "round", "player", "dealer", "trump", "total", "note", "rules"
]

_WORDS: dict[Kind, str] = {
    "bid": "bid, bids, call, calls, called, tricks bid, tricks called, annonce, annonces, annonces plis, "
    "plis annonces, pari, paris, contrat",
    "took": "took, got, taken, trick, tricks, won, tricks won, tricks taken, tricks took, pli, plis, "
    "plis faits, plis gagnes, plis realises, plis pris, levees, faits, realise, realises",
    "points": "points, point, pts, score, scores",
    "cards": "cards, hand size, cards dealt, number of cards, no of cards, cards per player, "
    "cards each, cartes, nbre de cartes, nb cartes, nb de cartes, nombre de cartes",
    "round": "round, rounds, rnd, round no, round number, manche, manches, tour, donne",
    "player": "player, players, name, player name, joueur, joueuse, joueurs, nom, prenom",
    "dealer": "dealer, donneur",
    "trump": "trump, trumps, atout",
    "total": "total, totals, totaux, tot, sum, somme, grand total, subtotal, sous total",
    "note": "note",
    "rules": "rules",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split(", ")}
_TOTALS = ("total", "totals", "totaux", "final", "resultat", "resultats", "\u03c3")
_LONGEST_HEADING = 80
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")
_JOINS = " \t\r\n\u00a0_-–—:.,/|"
PER_PLAYER = ("bid", "took", "points")


def kind_of(heading: str) -> Kind | None:
    return _KINDS.get(" ".join(_plain_words(heading)))


def means_totals(label: str) -> bool:
    """Whether a line's label marks it as the totals, as "Total général" and "Final score" do."""
    words = _plain_words(label)
    return len(words) <= 3 and (
        kind_of(label) in ("total", "points") or any(word in _TOTALS for word in words)
    )


def _plain_words(text: str) -> list[str]:
    if len(text) > _LONGEST_HEADING:
        return []
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _WORD.findall(plain.casefold())


def split_heading(heading: str, name_first: bool, exact: bool) -> tuple[str, Kind] | None:
    """The name and kind in "Ada bid" or "Ada (tricks won)", or with the name last, in "Annonce Ada".

    An `exact` heading is one of ours: the name as it was typed, a space and one word.
    """
    if exact:
        name, _, word = heading.rpartition(" ")
        return (name, _KINDS[word]) if name and word in PER_PLAYER else None
    words = list(_WORD.finditer(heading[:_LONGEST_HEADING]))
    for count in (2, 1):
        if len(words) >= count:
            cut = words[-count].start() if name_first else words[count - 1].end()
            name, word = (heading[:cut], heading[cut:])[:: 1 if name_first else -1]
            if (kind := kind_of(word)) in PER_PLAYER and (name := _bare(name, name_first)):
                return name, kind
    return None


def _bare(name: str, name_first: bool) -> str:
    if name_first:
        bare = name.rstrip(_JOINS + "([")
        stop = "." if name.startswith(". ", len(bare)) else ""  # "J.R. bid" keeps its last dot.
        return re.sub("['’]s$", "", bare, flags=re.IGNORECASE) + stop
    name = re.sub("^(de |d['’])", "", name.lstrip(_JOINS))
    return name[1:-1] if name[:1] + name[-1:] in ("()", "[]") else name
