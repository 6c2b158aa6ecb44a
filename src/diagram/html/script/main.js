const viewers = [...document.querySelectorAll(".record.played")].map((it) => new Viewer(it));
followAddress(viewers);
listenToKeys(viewers);
for (const viewer of viewers) viewer.announce();
