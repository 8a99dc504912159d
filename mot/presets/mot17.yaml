# For replaying strong detections on boxes alone, as MOTChallenge entries do.
follower: none
embedder: none
tracker: {confident_score: 0.6, start_score: 0.7, lost_seconds: 1.0}
