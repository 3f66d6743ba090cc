"""The ``blooper`` command."""

import asyncio
import os

import typer

app = typer.Typer(help="A Discord bot that runs tabletop fumbles and remembers what lasts.", add_completion=False)


@app.command()
def run() -> None:
    """Migrate the database, connect to Discord and serve."""
    from sqlalchemy import make_url

    from bot.client import Blooper
    from bot.cogs.services import Services
    from bot.storage.database import connect
    from bot.storage.migrate import migrate
    from bot.worker import Worker

    url = make_url(os.environ["DATABASE_URL"])
    migrate(url)

    async def serve() -> None:
        database = await connect(url)
        try:
            async with Blooper(Services(database, Worker())) as bot:
                await bot.start(os.environ["DISCORD_TOKEN"])
        finally:
            await database.close()

    asyncio.run(serve())


@app.command()
def demo(browser: bool = typer.Option(True, help="Open the page in your browser.")) -> None:
    """Try the bot at a practice table in your browser, with no Discord account."""
    from bot.demo import serve_demo

    asyncio.run(serve_demo(browser))
