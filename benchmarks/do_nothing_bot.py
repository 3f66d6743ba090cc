"""The yardstick: the least that a discord.py bot can do about a slash command."""

import os

import discord


class DoNothingBot(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = discord.app_commands.CommandTree(self)

        @self.tree.command(description="Replies and does nothing else")
        async def ping(interaction: discord.Interaction):
            await interaction.response.send_message("Pong")

    async def setup_hook(self):
        await self.tree.sync()


if __name__ == "__main__":
    DoNothingBot().run(os.environ["DISCORD_TOKEN"])
