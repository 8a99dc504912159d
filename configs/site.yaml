# An example for `mot serve`. Copy it, and replace the sources with your cameras'. See docs/service.md.
name: Corner shop
timezone: Europe/Berlin
cameras:
  - name: front
    source: rtsp://admin:${FRONT_PASSWORD}@192.0.2.10/stream2 # ${NAME} comes from the environment
  - name: back
    source: rtsp://admin:${BACK_PASSWORD}@192.0.2.11/stream2
    config: fast
    counting: # or draw the lines on the page
      lines: [{name: door, start: [0.3, 0.7], end: [0.7, 0.7], inside: [0.5, 0.9]}]
# mqtt: {host: 192.0.2.2, username: mot, password: "${MQTT_PASSWORD}"}
