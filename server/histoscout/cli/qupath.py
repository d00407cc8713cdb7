"""`histoscout qupath`."""

from pathlib import Path

import click

from histoscout.cli.options import PATH

_NEXT_STEPS = """
What is left to click, in QuPath:
  1. Edit > Preferences > Extensions > 'QuPath user directory'. If it is empty, choose the folder above
     for your version. If it names another folder, run this command again with --user-dir and that folder.
  2. Automate > User scripts > HistoScout > Settings. The script editor opens: choose Run > Run.
  3. Tick 'HistoScout menu', click 'Test connection', then OK.
From then on, each command is one click under Extensions > HistoScout. After an upgrade, restart QuPath."""

user_dir_option = click.option(
    "--user-dir", type=PATH, metavar="DIR", help="QuPath's user directory. By default those that 0.5 to 0.7 suggest."
)
repository_option = click.option("--repository", metavar="URL", help="A Maven repository to use in place of Central.")


@click.group()
def qupath() -> None:
    """Install or remove the QuPath scripts."""


@qupath.command()
@user_dir_option
@click.option("--jars", "jar_folder", type=PATH, metavar="DIR", help="Take the Java libraries from here.")
@repository_option
def install(user_dir: Path | None, jar_folder: Path | None, repository: str | None) -> None:
    """Install the scripts, or upgrade them."""
    from histoscout.qupath import install as installer

    user_dirs = [user_dir.absolute()] if user_dir else installer.default_user_dirs()
    installer.install(user_dirs, jar_folder, repository)
    click.echo("\n  ".join(["Installed the scripts in:", *map(str, user_dirs)]))
    click.echo(_NEXT_STEPS)


@qupath.command()
@user_dir_option
def uninstall(user_dir: Path | None) -> None:
    """Remove the scripts. Labels, models and settings stay."""
    from histoscout.qupath import install as installer

    removed = [
        folder for folder in ([user_dir] if user_dir else installer.default_user_dirs()) if installer.uninstall(folder)
    ]
    click.echo(
        "\n".join(f"Removed the scripts from {folder}" for folder in removed) or "The scripts were not installed."
    )


@qupath.command()
@click.option("--out", required=True, type=PATH, metavar="DIR")
@repository_option
def jars(out: Path, repository: str | None) -> None:
    """Download the Java libraries, for 'install --jars' on a machine without a network."""
    from histoscout.files import write_files
    from histoscout.qupath.jars import JARS, get_jar

    write_files(out, {jar.name: get_jar(jar, [out], repository=repository) for jar in JARS})
    click.echo(f"Wrote {len(JARS)} jars to {out}")
