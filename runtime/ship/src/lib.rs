//! Getting a cart to players: labels, exports and the gallery.
