"""The controller's hooks for pytest-xdist: briefing its nodes, and sharing the tests out."""

import os
from collections.abc import Sequence
from typing import Any

import pytest
from xdist.workermanage import parse_tx_spec_config

from conformance.devices.launching import ForkServers
from conformance.options import ONE_NUMPY_THREAD, PLUGIN_NAME
from conformance.session.executor import briefing
from conformance.session.hosts import Hosts, Place
from conformance.session.plan import Earlier
from conformance.session.scheduling import DeviceScheduling
from conformance.settings import Settings
from conformance.spec.suite import Suite


class Distribution:
    def __init__(
        self,
        settings: Settings,
        suite: Suite,
        hosts: Hosts,
        earlier: Earlier | None,
        forks: ForkServers,
    ) -> None:
        """`settings` names the devices that are to run."""
        self._settings = settings
        self._suite = suite
        self._hosts = hosts
        self._earlier = earlier
        self._forks = forks
        # By the identity of its spec, which the replacement of a crashed node inherits.
        self._places: dict[int, Place] = {}

    def pytest_xdist_setupnodes(self, config: pytest.Config, specs: Sequence[object]) -> None:
        os.environ.update(ONE_NUMPY_THREAD | os.environ)
        places = self._hosts.places(parse_tx_spec_config(config), self._settings.wanted)
        self._places = dict(zip(map(id, specs), places, strict=True))

    def pytest_configure_node(self, node: Any) -> None:
        spec = node.gateway.spec
        node.workerinput[PLUGIN_NAME] = briefing(
            self._settings,
            self._suite,
            self._earlier,
            self._places[id(spec)].slot,
            bool(spec.popen),
            self._forks.addresses,
        )

    def pytest_xdist_make_scheduler(
        self, config: pytest.Config, log: Any
    ) -> DeviceScheduling | None:
        devices = set(self._settings.wanted)
        if all(place.devices == devices for place in self._places.values()):
            return None
        return DeviceScheduling(
            config, log, lambda node: devices - self._places[id(node.gateway.spec)].devices
        )
