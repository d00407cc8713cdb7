"""HistoScout: what is on a whole-slide image."""

import os

__version__ = "0.1.0"

# Slides are patients' data, so no dependency may report usage. Each library reads its switch when it
# is imported, and this module runs before any other in the package.
os.environ.update(
    OPENVINO_TELEMETRY_OPTOUT="1",  # OpenVINO and NNCF
    HF_HUB_DISABLE_TELEMETRY="1",
    RAY_USAGE_STATS_ENABLED="0",
)
