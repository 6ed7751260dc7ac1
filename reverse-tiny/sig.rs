use std::io::*;fn main(){let(mut v,mut s)=(vec![],main as _);for i in 1..17{s=s*
8%999979;v.insert(s%i,i)}s=0;(1..2).chain(stdin().lines().flatten().flat_map(|l|
l.trim().parse())).any(|d|{if d<17{v[16-d..].reverse();s+=!2/!d}for x in&v{print
!("{x:2} ")}v.is_sorted()&&print!("\nThank you for playing! Won in {s} moves!")
==()||d<1||print!("? ")>{stdout().flush();}});}
