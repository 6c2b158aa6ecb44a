//! How other people's layouts were read, or why they were not.
