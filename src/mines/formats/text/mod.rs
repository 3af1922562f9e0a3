//! The formats that are text or begin as text, a file for each. `counted` reads the rows of two of
//! them, and `held` and `edges` serve `grid`.

pub mod coords;
mod counted;
mod edges;
pub mod grid;
pub mod hdu;
pub mod held;
pub mod jsmine;
pub mod kickstart;
pub mod link;
pub mod metaboard;
pub mod mineseeker;
pub mod pbm;
pub mod rawvf;
pub mod uva;
