//! The sound chip: voices, envelopes, reverb and the mixer.
