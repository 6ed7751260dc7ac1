use std::io::*;fn main(){let(mut v,mut s)=(vec![],main as _);for i in 1..17{s=
s*8%999979;v.insert(s%i,i)}s=0;for d in(s+1..2).chain(stdin().lines().flatten(
).flat_map(|l|l.trim().parse())){if d>1&&d<17{v[16-d..].reverse();s+=1}
for x in&v{print!("{x:2} ")}d>0||break;v.is_sorted()&&return print!(
"\nThank you for playing! Won in {s} moves!");print!("? ");stdout().flush();}}
