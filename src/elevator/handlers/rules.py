"""Rules, put into words."""

from elevator.handlers import messages
from elevator.handlers.call import Call
from elevator.handlers.routing import Routes
from elevator.rules.parsing import from_typed
from elevator.rules.presets import DEFAULT_PRESET
from elevator.wording.describe import Description
from elevator.wording.form import FormField, house_rules_form
from elevator.wording.questions import described, playable_presets

routes = Routes()


@routes.get("/presets", list[Description])
async def get_presets(
    call: Call, rules: str = DEFAULT_PRESET, players: int = 4, real_cards: bool = False
) -> list[Description]:
    """The presets that this many players can play, each with the house rules in `rules` laid over it."""
    return playable_presets(from_typed(rules), players, real_cards, call.translate)


@routes.post("/descriptions", Description, messages.RULES_QUESTION)
async def describe_rules(call: Call) -> Description:
    """Rules in plain words, or the reason that this many players cannot play them."""
    question = await call.body(messages.RULES_QUESTION)
    return described(question.rules, question.players, question.real_cards, call.translate)


@routes.get("/house-rules", list[FormField])
async def get_house_rules(call: Call) -> list[FormField]:
    """The fields of a form for choosing house rules, in order."""
    return house_rules_form(call.translate)
