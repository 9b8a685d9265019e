"""Packing a drawn gang for the resolver, in compiled code, as `packing.pack_gang` would."""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.kungfu import state
from sim.games.kungfu.building.drafts import Draft, DraftLine, Offer, Shop
from sim.games.kungfu.terms import MAX_TRAITS, Stick, Trait
from sim.games.kungfu.traits.shape_shift import TRAITS_PER_WORD


@rule
def _add_to_form(form: state.Model | state.Form, offer: Offer) -> None:
    form.weapons |= offer.form.weapons
    form.stature = max(form.stature, offer.form.stature)
    form.grenades += offer.form.grenades
    form.stick = form.stick if offer.form.stick == Stick.MEDIUM else offer.form.stick


@rule
def _pack_model(shop: Shop, line: DraftLine, gang: state.Gang, position: int) -> None:
    gang.models[position] = shop.shelves[line.shelf].model
    model, bit = gang.models[position], 1 << position
    model.owner, model.points, model.unhurt = position, line.points, 100 * line.points
    other, move, shifts = model.other_form, 0, False
    for at in range(line.first_form):
        offer = shop.offers[line.picks[at]]
        _add_to_form(model, offer)
        model.q, model.c, move = model.q + offer.q, model.c + offer.c, move + offer.move
        model.powers |= offer.powers
        shifts = shifts or offer.shifts
        if offer.own:
            gang.holders[offer.own] |= bit
            gang.customised |= bit
    model.q, model.c = min(max(model.q, 2), 6), max(model.c, 1)
    model.full_c, model.stick = model.c, min(max(model.stick + move, Stick.SHORT), Stick.LONG)
    other.stick = Stick.MEDIUM if shifts else 0
    for at in range(line.first_form, line.length):
        _add_to_form(other, shop.offers[line.picks[at]])
        model.powers |= shop.offers[line.picks[at]].powers
    for word in range(2):
        codes, other_codes = 0, shop.shifter[word]
        for at in range(line.length):
            codes |= shop.offers[line.picks[at]].codes[word] if at < line.first_form else 0
            other_codes |= 0 if at < line.first_form else shop.offers[line.picks[at]].codes[word]
        other.differs[word] = codes ^ other_codes if shifts else 0
        for code in members(codes):
            gang.holders[word * TRAITS_PER_WORD + code] |= bit


@rule
def _add_swords(shop: Shop, gang: state.Gang) -> None:
    for owner in members(gang.holders[Trait.FLYING_SWORD]):
        position = gang.length + gang.swords
        gang.swords += 1
        gang.models[position] = shop.sword.models[1]
        gang.models[position].owner = owner
        gang.models[owner].gifts.sword = 1 << position
        for code in range(MAX_TRAITS):
            gang.holders[code] |= (shop.sword.holders[code] >> 1) << position


@rule
def assemble(shop: Shop, draft: Draft, gang: state.Gang) -> None:
    """`gang` begins as the start's, whose line stays first, and whose swords move to the end."""
    gang.points, gang.swords = draft.points, 0
    for code in range(MAX_TRAITS):
        gang.holders[code] &= (1 << gang.length) - 1
    first_row = 1 if gang.length else 0
    for row in range(draft.length):
        for _ in range(draft.lines[row].count):
            _pack_model(shop, draft.lines[row], gang, gang.length)
            gang.models[gang.length].line = first_row + row
            gang.length += 1
    _add_swords(shop, gang)
