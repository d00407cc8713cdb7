"""`histoscout models`."""

from pathlib import Path

import click

from histoscout.cli.options import PATH


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List, show and import models."""
    if context.invoked_subcommand is None:
        context.invoke(list_command)


@models.command("list")
def list_command() -> None:
    """List the bundled models and those in your store."""
    from histoscout.models.store import list_models

    for model in list_models():
        whose = "bundled" if model.is_bundled else "yours"
        click.echo(f"{model.folder.name:<24}  {whose:<8} {model.card.task:<7} {model.card.description}")


@models.command()
@click.argument("model", required=False)
def show(model: str | None) -> None:
    """Print the card of MODEL, or of the default model."""
    from histoscout.files import to_json
    from histoscout.models.store import DEFAULT_MODELS, find_model

    click.echo(to_json(find_model(model or DEFAULT_MODELS["tissue"]).card), nl=False)


@models.command("import")
@click.argument("checkpoint", type=PATH)
@click.option("--name", default="historoi", show_default=True, help="What to call it in --model.")
def import_command(checkpoint: Path, name: str) -> None:
    """Import the HistoROI authors' CHECKPOINT (model_6.pt)."""
    from histoscout.models.historoi import import_checkpoint

    click.echo(f"Imported to {import_checkpoint(checkpoint, name).folder}. Use it with --model {name}")
