//! glTF, OBJ, pictures and fonts, converted to the console's formats.
