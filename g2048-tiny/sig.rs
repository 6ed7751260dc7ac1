use std::io::*;fn main(){let(mut b,[mut s,mut j,mut a])=([0;17],[main as _;3])
;while{s=s*64%78732+4;j=s/8%16;b[j]>0||{b[j]=4+s%8;[0].chain(stdin()).bytes().
flatten().any(|c|{for i in 0..288{let q=!(!i<<i/17*2)%17;let x=b[q];if i/272>a
/2{print!("{:7}{:.*}",x/2,i%4/3|i+a&32,"\nGame over")}if b[j]^i/68%3/2*x<i%17%
4{a&=!1;if c==b"awds"[i/17%4]{a|=x;b[j]+=x;b[q]=0}}j=q}a>0});a>1}}{a=1}}
