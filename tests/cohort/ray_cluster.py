"""Run a cohort on two Ray nodes, and kill one in mid-run. Start this in a network namespace with only loopback."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import psutil
from ray._common.usage.usage_lib import usage_stats_enabled
from ray.cluster_utils import Cluster

from tests.helpers import COMMAND, wait_until

slides, out = map(Path, sys.argv[1:])
assert [name for _, name in socket.if_nameindex() if psutil.net_if_stats()[name].isup] == ["lo"]
assert not usage_stats_enabled()
options = {"num_cpus": 1, "object_store_memory": 100 << 20, "node_ip_address": "127.0.0.1"}
quick_to_notice = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 500}
cluster = Cluster(True, head_node_args={"include_dashboard": False, "_system_config": quick_to_notice, **options})
try:
    doomed = psutil.Process(cluster.add_node(**options).all_processes["raylet"][0].process.pid)
    with subprocess.Popen([*COMMAND, "tissue", slides, "--out", out, "--ray", cluster.address], env=os.environ) as run:

        def is_working():
            return any(child.name().startswith("ray::_on_node") for child in doomed.children(recursive=True))

        wait_until(lambda: is_working() and any(out.rglob("tissue.json")), 120)
        for process in [*doomed.children(recursive=True), doomed]:
            process.kill()
        print("Killed a node")
finally:
    cluster.shutdown()
