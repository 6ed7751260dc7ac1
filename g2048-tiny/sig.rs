use std::io::*;fn main(){let(mut b,[mut s,mut j,mut a])=([0;16],[main as _;3])
;while{s=s*64%78732+4;j=s/8%16;b[j]>0||{b[j]=4+s%8;[0].chain(stdin()).bytes().
flatten().any(|c|{for i in 0..256{let q=(i%16+1<<i/16*2)%17-1;let x=b[q];if i/
240>a/2{print!("{:7}{:.*}",x/2,i%4/3|i+a&256,"\nGame over")}if b[j]^i/64%3/2*x
<i%4{a&=!1;if c==b"wdsa"[i/16%4]{a|=x;b[j]+=x;b[q]=0}}j=q}a>0});a>1}}{a=1}}
