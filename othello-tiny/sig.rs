use std::{*,io::*};fn main(){let(mut m,mut t,mut s,q)=([0;100],9,9,2/
env::args().len()|9);for p in[45,54]{m[p]=q;m[p^1]=q^2}while{
for i in s..82{print!("{:.2}",&"_sspa x o -\n"[8%i-m[i+i/9]%7+1|2>>i%
9|1..])}s-=2;let o=m;[10].chain(stdin().lock()).lines().flatten().any
(|l|(11..89).any(|p|{m=o;for d in o[p]..9{let(c,mut v)=(m,p);while{v=
v+d*10%29-11;m[v]%t>0}{m[v]=t;m[p]=t}if p%10%9*m[v]<1{m=c}}m!=o&&{s=9
;t==q||l.trim()==format!("{} {}",p%10,p/10)}})||s<9)&&s>6}{t^=2}}
