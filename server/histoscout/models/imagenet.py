"""ImageNet weights, which training from scratch and clustering start from. They are downloaded once."""

from typing import Any

from histoscout.errors import ModelNotFound
from histoscout.models.card import Source

RESNET18 = "timm/resnet18.tv_in1k"
DENSENET121 = "timm/densenet121.tv_in1k"
EFFICIENTNET_B0 = "timm/efficientnet_b0.ra_in1k"
MEAN, STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
_FILE = "model.safetensors"


def imagenet_source(repository: str) -> Source:
    return Source(f"Weights trained on ImageNet ({repository})", "torchvision", "BSD-3-Clause")


def imagenet_weights(repository: str) -> dict[str, Any]:
    """A PyTorch state dict."""
    import truststore
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from safetensors.torch import load_file

    if isinstance(cached := try_to_load_from_cache(repository, _FILE), str):
        return load_file(cached)
    truststore.inject_into_ssl()  # a hospital's proxy signs with a certificate that only the system trusts
    try:
        return load_file(hf_hub_download(repository, _FILE))
    except Exception as error:  # the hub's client and its HTTP library each have errors of their own
        raise ModelNotFound(
            f"This needs the ImageNet weights {repository} from huggingface.co once, and cannot download them "
            f"({type(error).__name__}). Set HTTPS_PROXY, or copy the Hugging Face cache from another machine."
        ) from error
    finally:
        truststore.extract_from_ssl()
