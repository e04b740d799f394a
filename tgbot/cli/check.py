"""`bluffburn check`."""

import typer


def check() -> None:
    """Say whether the token, webhook and database are in order. Exits with 1 if any is not."""
    import asyncio

    from tgbot.check import Grade, findings
    from tgbot.process import one_line_failures
    from tgbot.settings import load_settings

    with one_line_failures():
        found = asyncio.run(findings(load_settings()))
    typer.echo("\n".join(map(str, found)))
    raise typer.Exit(1 if any(finding.grade is Grade.FAIL for finding in found) else 0)
