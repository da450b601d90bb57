import pytest
from generated_maps import generate_map
from soak import MATCHES_A_MAP, soak


@pytest.mark.heavy
@pytest.mark.parametrize("map_seed", range(8))
def test_odd_matches_keep_every_invariant(map_seed):
    assert soak(map_seed, generate_map)["matches"] == MATCHES_A_MAP
