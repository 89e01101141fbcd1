//! The judges. To add one, write its file and list it here.

mod cses3217;
mod cses3218;
mod grasshopper;
mod knightjump;
mod luogu1443;
mod nakanj;
mod poj1915;
pub(crate) mod recognise;
pub(crate) mod uva439;

pub(crate) use uva439::FORMAT as UVA439;

pub(crate) static ALL: [&super::Format; 8] = [
    &uva439::FORMAT,
    &nakanj::FORMAT,
    &poj1915::FORMAT,
    &grasshopper::FORMAT,
    &knightjump::FORMAT,
    &luogu1443::FORMAT,
    &cses3217::FORMAT,
    &cses3218::FORMAT,
];
