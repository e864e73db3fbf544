"""A deck is a sorted tuple of card values: 1 for an ace, 10 for a ten or a face card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from numbers import Integral

Deck = tuple[int, ...]


def as_cards(cards: Iterable[int], what: str) -> tuple[int, ...]:
    if isinstance(cards, (str, dict, set)) or not isinstance(cards, Iterable):
        raise ValueError(f"{what} should be a list or tuple of card values, not {cards!r}")
    cards = tuple(cards)
    for card in cards:
        if not isinstance(card, Integral) or isinstance(card, bool) or not 1 <= card <= 10:
            raise ValueError(
                f"{what} has the card {card!r}; a card is 1 (an ace) to 10 (or a face)"
            )
    return tuple(map(int, cards))


def as_deck(cards: Iterable[int]) -> Deck:
    """The cards as a deck, provided that it is sure to last a round."""
    deck = tuple(sorted(as_cards(cards, "the deck")))
    # Two hands that each hit on 20, and a dealer who hits on 16.
    needed = 2 * 20 + 16 + 3 * max(deck, default=1)
    if sum(deck) < needed:
        raise ValueError(
            f"this deck might run out in a round: its cards add up to {sum(deck)}, and to be safe "
            f"for two split hands and the dealer's they have to add up to {needed}"
        )
    return deck


def require_in_deck(cards: Sequence[int], deck: Deck) -> None:
    for card, count in Counter(cards).items():
        if count > deck.count(card):
            raise ValueError(
                f"that takes {count} of the card {card}, and the deck has {deck.count(card)}"
            )


STANDARD = as_deck([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10] * 4)
EVEN = as_deck(card for card in STANDARD if card % 2 == 0)
ODD = as_deck(card for card in STANDARD if card % 2 == 1)
HIGH = as_deck(card for card in STANDARD if card >= 7 or card == 1)
LOW = as_deck(card for card in STANDARD if 2 <= card <= 6)
SHOE = as_deck(STANDARD * 6)
