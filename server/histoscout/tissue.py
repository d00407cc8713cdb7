"""The tissue job from end to end. The command line, the server and Python programs all call this."""

from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from shapely.geometry.base import BaseGeometry

from histoscout.analysis.class_map import ClassMap
from histoscout.analysis.map_slide import map_slide
from histoscout.annotations import features, pictures
from histoscout.annotations.areas import Areas
from histoscout.annotations.artifacts import trace_tissue
from histoscout.annotations.patches import patches_csv, pool_patches
from histoscout.annotations.polygons import Region
from histoscout.classes import UNREADABLE
from histoscout.models.card import Device
from histoscout.models.predictor import Predictor, load_predictor
from histoscout.models.store import load_model
from histoscout.progress import Progress, no_progress
from histoscout.ranking.hardness import UNFAMILIAR_SLIDE
from histoscout.results import DEFAULT_OUTPUTS, MaskPlacement, ModelUsed, Output, Result, Settings, Summary
from histoscout.slides.slide import Slide, open_slide
from histoscout.slides.tissue_mask import STEP_PX

_UNFAMILIAR = (
    "{:.0%} of this tissue is unlike anything that the model was trained on; it may have another stain. "
    "Do not trust these classes."
)


def classify_tissue(
    slide: Path | str,
    *,
    model: Path | str | None = None,
    mpp: float | tuple[float, float] | None = None,
    region: BaseGeometry | None = None,
    outputs: Collection[Output] = DEFAULT_OUTPUTS,
    device: Device = "auto",
    fp32: bool = False,
    progress: Progress = no_progress,
) -> Result:
    """Classify a slide file, or a region of it given in full-resolution pixels."""
    chosen = load_model(model)
    with open_slide(slide, mpp) as opened:
        return classify_slide(opened, load_predictor(chosen, device, fp32), region, outputs, progress)


def classify_slide(
    slide: Slide,
    predictor: Predictor,
    region: BaseGeometry | None,
    outputs: Collection[Output],
    progress: Progress,
) -> Result:
    class_map = map_slide(slide, predictor, region, progress)
    progress("Drawing", 0)
    origin = features.Origin("tissue", predictor.model.card.name, class_map.colors)
    with ThreadPoolExecutor(1) as beside:  # tracing takes as long as all that does not need it
        traced = beside.submit(trace_tissue, class_map)
        summary = beside.submit(lambda: _summarize(slide, predictor, class_map, traced.result(), whole=region is None))
        patches = cache(partial(pool_patches, class_map))
        makers: dict[Output, Callable[[], bytes]] = {
            Output.POINTS: lambda: features.points_geojson(patches(), origin),
            Output.TILES: lambda: features.tiles_geojson(patches(), origin),
            Output.PATCHES: lambda: patches_csv(patches()),
            Output.MASK: lambda: pictures.usable_mask_png(class_map),
            Output.PREVIEW: lambda: pictures.preview_jpeg(class_map),
            Output.POLYGONS: lambda: features.polygons_geojson(traced.result(), slide.to_mm2, origin),
            Output.OVERLAY: lambda: pictures.overlay_png(class_map, summary.result().areas_mm2, slide.mpp[0]),
        }
        files = {output: make() for output, make in makers.items() if output in outputs}
    progress("Drawing", 1)
    return Result(summary.result(), files)


def _summarize(slide: Slide, predictor: Predictor, class_map: ClassMap, regions: list[Region], whole: bool) -> Summary:
    areas = Areas.of(regions, slide.info)
    mask, unfamiliar = pictures.pictured_grid(class_map), class_map.unfamiliar_share()
    step_x, step_y = map(float, mask.step_px)
    return Summary(
        tissue_mm2=round(sum(areas.classes.values()), 4),
        usable_mm2=areas.usable,
        areas_mm2=areas.classes,
        artifacts_mm2=areas.artifacts,
        artifacts_on_tissue_mm2=areas.artifacts_on_tissue,
        unreadable_mm2=areas.artifacts[UNREADABLE],
        uncertain_share=round(class_map.uncertain_share(), 4),
        unfamiliar_share=unfamiliar and round(unfamiliar, 4),
        warnings=(
            *slide.damage_notes(),
            *[_UNFAMILIAR.format(unfamiliar or 0)] * ((unfamiliar or 0) > UNFAMILIAR_SLIDE),
        ),
        slide=slide.info,
        model=ModelUsed(predictor.model.card.name, predictor.model.fingerprint),
        settings=Settings(
            region=None if whole else class_map.region.__geo_interface__,
            scan_mpp=(round(step_x * slide.mpp[0] / STEP_PX, 6), round(step_y * slide.mpp[1] / STEP_PX, 6)),
            device=predictor.trunk.device,
            precision=predictor.trunk.precision,
        ),
        mask=MaskPlacement((mask.box.x * step_x, mask.box.y * step_y), (step_x, step_y)),
        level_sizes_px=slide.reader.openslide_sizes,
    )
