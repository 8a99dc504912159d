"""Runs two Ray nodes until it is killed. `ray start` cannot keep a second node on loopback."""

import sys
import threading

from ray.cluster_utils import Cluster

if __name__ == "__main__":
    size = {"num_cpus": 1, "object_store_memory": 200_000_000, "node_ip_address": "127.0.0.1"}
    cluster = Cluster(True, head_node_args=size | {"gcs_server_port": int(sys.argv[1]), "include_dashboard": False})
    cluster.add_node(**size)
    print("Both nodes are up")
    threading.Event().wait()
