"""/odds, /stats, /log and /help."""

from typing import get_args

import pytest

from bot.cards.help import Topic


@pytest.mark.parametrize(
    ("curses", "bonus", "ac", "magic", "chance"),
    [
        ([], 5, 15, {}, "9/400"),
        ([], 5, 15, {"magic": 1}, "99/8000"),
        ([], 20, 10, {}, "1/400"),
        ([("x2", "both")], 20, 10, {}, "1/100"),
        ([("x2", "both"), ("+2", "blooper")], 5, 15, {}, "27/200"),
        ([], 0, 30, {}, "19/400"),
    ],
)
async def test_odds_give_the_worked_examples(gm, vex, curses, bonus, ac, magic, chance):
    await vex("character add", name="Vex", dex=2)
    await vex("weapon add", name="Axe", bonus=bonus, **magic)
    for amount, affects in curses:
        await gm("curse", character="Vex", amount=amount, affects=affects)
    assert f"against AC {ac}: {chance} (" in await vex("odds", ac=ac)


async def test_odds_without_an_ac_cover_a_range_and_carry_a_described_chart(vex):
    card = await vex("odds", bonus=5)
    assert "AC 16 1/40 (2.5%)" in card
    assert card.files["odds.png"].startswith(b"\x89PNG")
    assert "13–15 Windmill 32.9%" in card.message.attachments[0].description


@pytest.mark.parametrize(
    ("system", "cursed", "uncursed"),
    [("chart", "19/100", "39/400"), ("simple", "19/100", "39/400"), ("botch", "9/250", "19/1000")],
)
async def test_odds_follow_the_system(gm, vex, system, cursed, uncursed):
    await gm("campaign settings", system=system)
    await gm("curse", player=vex)
    card = await vex("odds", edge="disadvantage")
    assert f"with disadvantage: {cursed} (" in card
    assert f"Uncursed: {uncursed} (" in card


async def test_luck_leaves_out_typed_dice_and_undone_rolls(club, gm, vex, brom):
    await gm("campaign settings", system="simple")
    await vex("fumble", result=24)
    await brom("fumble", roll=1, result=13)
    club.load(1, 4, 4, 3, 3, 15)
    await vex("attack")
    await vex("attack")
    club.load(1, 1, 1, 1, 1)
    await vex("attack")
    await gm("undo")
    card = await brom("stats")
    assert "Vex · 2 fumbles\nLuck: 1 bad of the 2 that I rolled; 0.10 expected\n🥈 Brom · 1 fumble\n\n" in card
    assert "Worst moments\n• Vex: Fumble! Your own worst enemy" in card
    assert "Snap" not in card


async def test_the_log_pages_both_ways_and_filters(gm, vex):
    await vex("character add", name="Vex")
    for number in range(20):
        await gm("curse", character="Vex", name=f"Hex{number}.")
        await gm("time advance")
    first = await vex("log")
    second = await vex.click(first, "Older ▶")
    third = await vex.click(second, "Older ▶")
    assert (await vex.click(third, "◀ Newer")).text == second.text
    assert (await vex.click(second, "◀ Newer")).labels == first.labels == ["Older ▶"]
    own = await vex.pages(await vex("log", character="Vex"), "Older ▶")
    assert [own.count(f"Hex{number}.") for number in range(20)] == [1] * 20
    assert "later" not in own


async def test_help_fits_the_system_and_the_reader(gm, vex):
    assert "/curse" in await gm("help")
    assert "/curse" not in await vex("help")
    assert "confirming d20" in await vex.click(await vex("help"), "How a fumble works here")
    await gm("campaign settings", system="botch")
    assert "snake eyes" in await vex("help")
    assert "second d10" in await vex("help", topic="rules")


async def test_help_names_only_real_commands(club, gm):
    names = {each.qualified_name for each in club.env.bot.tree.walk_commands()}
    for topic in get_args(Topic):
        for code in (await gm("help", topic=topic)).raw.split("`")[1::2]:
            assert not code.startswith("/") or " ".join(word for word in code[1:].split() if ":" not in word) in names
