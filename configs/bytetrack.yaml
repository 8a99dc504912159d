# ByteTrack (Zhang and others, 2022) as a baseline: IoU alone, in two passes, with its published thresholds.
detector: {every: 1}
follower: none
embedder: none
motion: {camera: false, acceleration: 0.5}
tracker: {adaptive: false, confident_score: 0.6, start_score: 0.7, min_iou: 0.2, weak_min_iou: 0.5, lost_seconds: 1, hidden_seconds: 0}
