use std::io::*;fn main(){let(mut b,mut s,mut j)=([0;16],main as _,0);while
{s=s*64%823543+1;b[s%16]>0||{b[s%16]=2+(s/8&2);j<1||{for i in 0..16{print!
("{:7}{:.*}",b[i],i%4/3,"\n")}let o=b;let mut g=|c|{b=o;for k in*b"wdsa"{
let p=b;for i in 0..16{b[i]=0;if i%4<1||k!=c{j=i}let x=p[(i*4+3)%17];if x>
0{if b[j]&!x>0{j+=1}b[j]+=x;j+=b[j]/x-1}}}b!=o};(0..!0).any(&mut g)||
return print!("Game over");stdin().bytes().flatten().any(g)}}}{j=s}}
