fn main(){let(mut m,mut t,mut s,q)=([0;110],4,1<0,2<<1/std::env::args().
len());for p in[44,55]{m[p]=q;m[p^1]=6-q}while{for i in 9..82{print!(
"{:.2}",&" - x o\n"[m[i+i/9]|6>>i%9*3..])}let o=m;let mut g=|l:&_|(11..
90).any(|p|{m=o;for d in 0..9{let(mut c,mut v)=(m,p);while{v=v+d*10%29-
11;c[v]^t>5}{c[v]=t;c[p]=t}if p%10%9*c[v]>o[p]*16{m=c}}m!=o&&(l==" "||l
==format!("{} {}",p%10,p/10))});s=!g(" ")&&{s&&return;print!("pass");!s}
;s||t!=q||std::io::stdin().lines().flatten().any(|l|g(l.trim()))}{t^=6}}
