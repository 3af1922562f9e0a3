//! The formats that are text or begin as text, a file for each. `counted` reads the rows of two of
//! them.

pub mod coords;
mod counted;
pub mod grid;
pub mod hdu;
pub mod jsmine;
pub mod kickstart;
pub mod link;
pub mod metaboard;
pub mod pbm;
pub mod rawvf;
pub mod uva;
