use std::io::*;fn main(){let(mut b,mut s,mut j,mut a)=([0;16],
main as _,0,!0);while{s=s*64%83349+1;b[s%16]>0||{b[s%16]=4+(s/4&4);a>
s||[0].chain(stdin()).bytes().flatten().any(|c|{for i in 0..256{let q
=(i%16+1<<i/16*2)%17-1;let x=b[q];if c<1&&i<16{print!("{:7}{:.*}",x/2
,i%4/3,"\n")}if b[j]^i/64%3/2*x<i%4{a|=1;if c==b"awds"[i/16%4]{a|=x;b
[j]+=x;b[q]=0}}j=q}a!=1})&&(a>0||print!("Game over")>())}}{a=0}}
