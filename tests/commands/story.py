"""A short campaign that leaves something of every kind in the database."""


async def play_a_campaign(club):
    gm, vex, brom = club.gm, club.vex, club.brom
    await gm("campaign rename", name="The Long Road")
    await vex("character add", name="Vex", dex=3, ac=15, hp=24, luck=5)
    await vex("weapon add", name="Fenthras", damage="1d8+4", bonus=7, kind="ranged")
    await brom("character add", name="Old Brom")
    await brom("character remove", name="Old Brom")
    await brom("character add", name="Brom", hp=31)
    await brom("weapon add", name="Épée", damage="1d6", bonus=2, magic=0)
    await gm("character add", name="Ogre", npc=True)
    await gm.click(await gm.pastes("1-3 You trip\n4-6 You sneeze", name="Brawl"), "Save")
    await gm("campaign settings", table="Brawl", stacking="add", clock="real")
    await gm("encounter start")
    await gm("curse", character="Vex", amount="+2", duration="day", name="Hex")
    await gm("curse", character="Vex", amount="x2", duration="2 hours", name="Hush", secret=True, weapon="Fenthras")
    await vex("fumble", table="blooper", result=19)
    await brom("fumble", table="chart", result=78)
    await gm("fumble", character="Ogre", table="blooper", result=8, hidden=True)
    await gm("time advance", span="2 rounds")
    await gm("time next-day")
    await gm("undo")
    await vex("fumble", confirm=9)
