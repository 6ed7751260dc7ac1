use std::{*,io::*};fn main(){let(mut m,mut t,mut s,q)=([0;100],4,9,2
<<1/env::args().len());for p in[44,55]{m[p]=q;m[p^1]=6-q}while{
for i in s..82{print!("{:.2}",&"sspa o x -\n"[7/i+8%i-m[i+i/9]|2>>i%9
*2..])}s-=2;let o=m;[10].chain(stdin().lock()).lines().flatten().any(
|l|(11..89).any(|p|{m=o;for d in o[p]*5..9{let(c,mut v)=(m,p);while{v
=v+d*10%29-11;m[v]^t>5}{m[v]=t;m[p]=t}if p%10%9*m[v]<1{m=c}}m!=o&&{s=
9;t!=q||l.trim()==format!("{} {}",p%10,p/10)}})||s<9)&&s>6}{t^=6}}
