"""A game in mid-turn outlives a backup and restore, and a move to Postgres."""

from tests.deploy.manual import follow, need
from tests.support.game import button, dice_in
from tests.support.postgres import free_port


async def in_mid_turn(evening):
    """A call stands, and its receiver holds the box with a die just kept or released."""
    game = await evening.game("Ana", "Ben")
    await game.call()
    await game.tap("Take the box")
    await game.tap(button(game.screen, "keep"))
    return game


async def resumes(game, **settings):
    evening, mover, before = game.evening, game.mover, game.screen
    seen = (dice_in(before), before.labels)
    await evening.start(**settings)
    (drawn,) = await evening.say(mover, mover.private, "/dice")
    assert (dice_in(drawn), drawn.labels) == seen
    await evening.tap(mover, drawn, "Make a call")
    await evening.tap(mover, drawn, drawn.buttons[0][0])
    assert f"📣 {mover.name} calls" in game.last.text
    assert button(game.last, "bluff")


async def test_a_game_resumes_from_a_backup_of_postgres(
    postgres_evening, unmigrated_postgres_url, tmp_path
):
    need("pg_dump", "postgresql-client")
    game, live = await in_mid_turn(postgres_evening), postgres_evening.database_url
    assert await follow("Back up Postgres", tmp_path, DATABASE_URL=live) == (0, "")
    assert (tmp_path / "bluffburn.dump").stat().st_mode & 0o077 == 0
    await postgres_evening.stop()
    status, said = await follow("Restore Postgres", tmp_path, DATABASE_URL=live)
    assert status == 1 and "already exists" in said
    restored = await follow("Restore Postgres", tmp_path, DATABASE_URL=unmigrated_postgres_url)
    assert restored == (0, "")
    await resumes(game, database_url=unmigrated_postgres_url)


async def test_a_game_resumes_from_a_backup_of_sqlite(evening, sqlite_template, tmp_path):
    need("sqlite3", "sqlite3")
    game, live = await in_mid_turn(evening), evening.database_url.removeprefix("sqlite://")
    assert await follow("Back up SQLite", tmp_path, FILE=live) == (0, "")
    await evening.stop()
    gameless = tmp_path / "other.sqlite3"
    gameless.write_bytes(sqlite_template.read_bytes())
    assert await follow("Restore SQLite", tmp_path, FILE=str(gameless)) == (0, "")
    await resumes(game, database_url=f"sqlite://{gameless}")


async def test_a_wrong_path_or_a_missing_backup_wipes_nothing(sqlite_url, tmp_path):
    need("sqlite3", "sqlite3")
    (file,) = tmp_path.glob("*.sqlite3")
    before = file.read_bytes()
    assert (await follow("Back up SQLite", tmp_path, FILE=f"{file}.typo"))[0] != 0
    assert (await follow("Restore SQLite", tmp_path, FILE=str(file)))[0] != 0
    assert file.read_bytes() == before


async def test_a_backup_of_postgres_that_fails_says_why_and_spares_the_last(tmp_path):
    need("pg_dump", "postgresql-client")
    status, said = await follow("Back up Postgres", tmp_path)
    assert status != 0 and "DATABASE_URL: export it" in said
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "bluffburn.dump").write_text("the last")
    closed = f"postgres://127.0.0.1:{free_port()}/games"
    assert (await follow("Back up Postgres", tmp_path, DATABASE_URL=closed))[0] != 0
    assert (tmp_path / "bluffburn.dump").read_text() == "the last"


async def test_a_game_moves_to_postgres_and_goes_on(evening, unmigrated_postgres_url, tmp_path):
    game = await in_mid_turn(evening)
    await evening.stop()
    file = evening.database_url.rpartition("/")[2]
    status, said = await follow(
        "From SQLite to Postgres", tmp_path, FILE=file, DATABASE_URL=unmigrated_postgres_url
    )
    assert status == 0 and "100%" in said, said
    await resumes(game, database_url=unmigrated_postgres_url)
    assert not (await evening.game("Cy", "Dee")).over  # new rows get new ids
