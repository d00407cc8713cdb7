"""What the worker process does for each request. Everything that parses a client's data runs here."""

import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.analysis.spots import classify_patches
from histoscout.errors import InvalidInput
from histoscout.files import to_json
from histoscout.models.card import DenseScan
from histoscout.progress import Progress
from histoscout.results import SUMMARY, Output
from histoscout.rpc.host import Host
from histoscout.rpc.images import read_image
from histoscout.tissue import classify_slide
from histoscout.v1 import histoscout_pb2 as pb

_SMALL_MM2 = 25
_MAX_REGION_BYTES, _MAX_REGION_PARTS = 8 << 20, 1000
_OUTPUTS = {pb.Output.Value(f"OUTPUT_{output.name}"): output for output in Output}


def warm_up(host: Host, progress: Progress) -> None:
    host.predictor("")


def describe_slide(request: pb.DescribeSlideRequest, host: Host, progress: Progress) -> pb.DescribeSlideResponse:
    with host.open(request.slide) as slide:
        info = slide.info
    return pb.DescribeSlideResponse(
        name=info.name,
        fingerprint=info.fingerprint,
        width_px=info.width_px,
        height_px=info.height_px,
        pixel_size=pb.PixelSize(width_um=info.mpp_x, height_um=info.mpp_y),
        pixel_size_source=info.mpp_source,
        bounds_x_px=info.bounds_x_px,
        bounds_y_px=info.bounds_y_px,
    )


def small_tissue_files(request: pb.ClassifyTissueRequest, host: Host, progress: Progress) -> dict[str, bytes] | None:
    """Nothing if the region is too much work to make others wait for."""
    region = _read_region(request.region_geojson)
    with host.open(request.slide) as slide:
        is_small = slide.to_mm2(shapely.area(shapely.envelope(region))) <= _SMALL_MM2
    dense = isinstance(host.model(request.model).card.scan, DenseScan)
    return tissue_files(request, host, progress) if is_small and dense and not request.fp32 else None


def tissue_files(request: pb.ClassifyTissueRequest, host: Host, progress: Progress) -> dict[str, bytes]:
    if not set(request.outputs) <= set(_OUTPUTS):
        raise InvalidInput("The request names an output that this server does not make. Upgrade the server.")
    outputs = {_OUTPUTS[output] for output in request.outputs or [pb.OUTPUT_POLYGONS]}
    predictor, region = host.predictor(request.model, request.fp32), _read_region(request.region_geojson)
    with host.open(request.slide) as slide:
        result = classify_slide(slide, predictor, region, outputs, progress)
    return {output.value: data for output, data in result.files.items()} | {SUMMARY: to_json(result.summary)}


def patch_predictions(request: pb.ClassifyPatchesRequest, host: Host, progress: Progress) -> pb.ClassifyPatchesResponse:
    predictor = host.predictor(request.model)
    classes, response = predictor.model.card.classes, pb.ClassifyPatchesResponse()
    patches = map(read_image, request.patches)
    for done, row in enumerate(classify_patches(predictor, patches, request.mpp or None), 1):
        response.predictions.add(
            label=classes[row.argmax()], probabilities=dict(zip(classes, row.tolist(), strict=True))
        )
        progress("Classifying", done / len(request.patches))
    return response


def _read_region(text: str) -> BaseGeometry | None:
    if len(text) > _MAX_REGION_BYTES or text.count("{") > _MAX_REGION_PARTS or "[" * 6 in "".join(text.split()):
        raise InvalidInput("The region is too detailed, or nested too deeply. Send a simpler Polygon or MultiPolygon.")
    try:
        return shapely.from_geojson(text) if text else None
    except shapely.GEOSException as error:
        raise InvalidInput(f"The region is not valid GeoJSON ({error}). Send a Polygon or MultiPolygon.") from error
