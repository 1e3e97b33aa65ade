"""Plays with nothing but the generated client, and prints what it saw as JSON."""

import json
import sys
from importlib import import_module

from turnkeep_client import AuthenticatedClient, Client, models
from turnkeep_client.api.cards import cards_get_log, cards_move, cards_start
from turnkeep_client.api.duel import duel_move, duel_start
from turnkeep_client.api.dungeon import dungeon_start
from turnkeep_client.api.orchard import orchard_move, orchard_start
from turnkeep_client.api.players import players_sign_up

url = sys.argv[1]
player = players_sign_up.sync(client=Client(url), body=models.SignUpRequest(name="Ada"))
client = AuthenticatedClient(url, token=player.token)

start = models.CardsStartRequest(entry=models.CardsEntry(deck="wildfire"), bots=1)
cards = cards_start.sync(client=client, body=start)
first = models.CardsMoveRequest(move=cards.legal_moves[0], version=cards.version)
while cards.status == models.MatchStatus.ACTIVE:
    move = models.CardsMoveRequest(move=cards.legal_moves[0], version=cards.version)
    cards = cards_move.sync(cards.id, client=client, body=move)

log = cards_get_log.sync(cards.id, client=client, limit=1000)
wounds = (models.CardsHeroDamagedEvent, models.CardsHeroPenalisedEvent)
lives = [event.life for entry in log.items for event in entry.events if isinstance(event, wounds)]
repeat = cards_move.sync_detailed(cards.id, client=client, body=first)

orchard = orchard_start.sync(client=client, body=models.OrchardStartRequest(bots=1))
picked = 0
while orchard.status == models.MatchStatus.ACTIVE:
    move = models.OrchardMoveRequest(move=orchard.legal_moves[0], version=orchard.version)
    orchard = orchard_move.sync(orchard.id, client=client, body=move)
    picked += sum(event.count for event in orchard.events if isinstance(event, models.OrchardPickedEvent))

# A weapon is a ready one's id or an object, and a duel's events hold unions within unions.
venom = models.DuelHarmfulTraitSetup.from_dict({"kind": "poison", "chance": 1, "damage": 2, "times": 3})
weapons = [
    models.DuelFighterSetupWeaponType0.FROST_PIERCERS,
    models.DuelWeaponSetup("Fang", 3, models.DuelLength.SHORT, skill_chance=1, traits=[venom]),
]
fighters = [
    models.DuelFighterSetup(name, 200, 5, models.DuelProfession.ASSASSIN, weapon)
    for name, weapon in zip(["Zhang", "Li"], weapons)
]
duel = duel_start.sync(client=client, body=models.DuelStartRequest(models.DuelSetup(fighters)))
advance = models.DuelMoveInput.from_dict(duel.legal_moves[-1].to_dict())
duel = duel_move.sync(duel.id, client=client, body=models.DuelMoveRequest(advance, duel.version))
skills = [event.skill for event in duel.events if isinstance(event, models.DuelAttackedEvent)]

for game in ["dungeon", "duel", "skirmish", "autobattler", "cards"]:
    catalog = import_module(f"turnkeep_client.api.{game}.{game}_catalog").sync_detailed(client=client)
    assert catalog.parsed.to_dict() == json.loads(catalog.content), game

nowhere = models.DungeonStartRequest(setup=models.DungeonSetup(map_="nowhere"))
seen = {
    "reason": cards.outcome.reason,
    "isHeroDead": min(lives) <= 0,
    "picked": picked,
    "refusal": dungeon_start.sync(client=client, body=nowhere).code,
    "hasCombo": any(isinstance(skill, models.DuelComboSkillUse) for skill in skills),
    "hasTimeZone": cards.created_at.tzinfo is not None,
    "repeatKnowsVersion": int(repeat.headers["Current-Version"]) == cards.version,
}
print(json.dumps(seen))
