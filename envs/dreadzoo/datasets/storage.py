"""Writing episodes as they come, with Minari's own storage."""

import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

import h5py  # noqa: F401 (Minari would only miss it once the dataset is begun)
import minari
import numpy as np
from gymnasium.envs.registration import EnvSpec
from minari.data_collector import EpisodeBuffer
from minari.dataset.minari_dataset import parse_dataset_id
from minari.dataset.minari_storage import MinariStorage
from minari.namespace import create_namespace, list_local_namespaces
from minari.storage import get_dataset_path

from dreadzoo.adapters.spaces import action_space, vector_space
from dreadzoo.datasets.episodes import Episode
from dreadzoo.engine.runtime.variant import Variant

_EPISODES_AT_ONCE = 64
"""The file is closed after so many, which empties HDF5's caches."""


def store(
    dataset_id: str,
    variant: Variant,
    episodes: Iterable[Episode],
    env_spec: EnvSpec | None,
    metadata: Mapping[str, Any],
) -> Any:
    """The new `MinariDataset`. It appears under its id only once it is whole."""
    try:
        namespace = parse_dataset_id(dataset_id)[0]
    except (TypeError, ValueError):
        raise ValueError(
            f"a dataset's id is written as name-v0 or namespace/name-v0, with two or more "
            f"characters in a namespace, not {dataset_id!r}"
        ) from None
    if (folder := get_dataset_path(dataset_id)).exists():
        raise ValueError(f"the dataset {dataset_id} already exists, in {folder}; choose another id")
    draft = get_dataset_path(f".draft-{secrets.token_hex(4)}")
    draft.mkdir()
    try:
        spaces = vector_space(variant), action_space(variant)
        storage = MinariStorage.new(draft / "data", *spaces, env_spec, data_format="hdf5")
        storage.update_metadata(
            {"dataset_id": dataset_id, "minari_version": minari.__version__, **metadata}
        )
        _append_all(storage, iter(episodes))
        if not storage.total_episodes:
            raise ValueError("the dataset would be empty: its seats never had a choice")
        if namespace is not None and namespace not in list_local_namespaces():
            create_namespace(namespace)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return minari.load_dataset(dataset_id)


def _append_all(storage: Any, episodes: Iterator[Episode]) -> None:
    metadata: list[dict[str, Any]] = []

    def buffer(episode: Episode) -> Any:
        metadata.append(episode.metadata)
        last = np.arange(len(episode.actions)) == len(episode.actions) - 1
        return EpisodeBuffer(
            observations=episode.observations,
            actions=episode.actions,
            rewards=episode.rewards,
            terminations=last & episode.terminated,
            truncations=last & (not episode.terminated),
            infos={"action_mask": episode.action_masks},
        )

    for first in episodes:
        start = storage.total_episodes
        storage.update_episodes(map(buffer, islice(chain([first], episodes), _EPISODES_AT_ONCE)))
        storage.update_episode_metadata(metadata, range(start, start + len(metadata)))
        metadata.clear()
