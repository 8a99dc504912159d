# For replaying a strong detector's boxes alone, as MOTChallenge entries do: they are trusted far more than YOLO11n's.
detector: {min_score: 0.34}
follower: none
embedder: none
motion: {position_noise: 0.006, size_noise: 0.029, wobble: 0.07, size_wobble: 0.08, acceleration: 0.17, initial_speed: 0.5}
tracker: {adaptive: false, confident_score: 0.66, start_score: 0.64, weak_min_iou: 0.57, gate: 6.75, lost_seconds: 1.4, hidden_seconds: 0.57}
