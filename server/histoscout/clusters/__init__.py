"""Label a slide by its clusters, as the HistoROI authors did."""
