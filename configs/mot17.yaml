# For replaying a strong detector's boxes alone, as MOTChallenge entries do: they are trusted far more than YOLO11n's.
detector: {min_score: 0.2}
follower: none
embedder: none
motion: {position_noise: 0.009, size_noise: 0.022, size_wobble: 0.09, size_acceleration: 0.025}
tracker: {adaptive: false, confident_score: 0.7, start_score: 0.7, lost_seconds: 1.2, hidden_seconds: 0.2}
